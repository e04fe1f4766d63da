<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Classification"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">4</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="3">
    <Variable VarIndex="0" Expression="MRSW_or_0" Label="MRSW_or_0" Title="MRSW_or_0" Unit="" Internal="MRSW_or_0" Type="F" Min="-3.48875618" Max="51.4882927"/>
    <Variable VarIndex="1" Expression="MRSL_or_0" Label="MRSL_or_0" Title="MRSL_or_0" Unit="" Internal="MRSL_or_0" Type="F" Min="-2.73874187" Max="17.3037548"/>
    <Variable VarIndex="2" Expression="log10(energy_tev)" Label="log10(energy_tev)" Title="log10(energy_tev)" Unit="" Internal="log10_energy_tev_" Type="F" Min="-0.572076797" Max="1.56304181"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="4" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="1" itree="0">
<Node pos="s" depth="0" IVar="-1" Cut="0" res="-0.346573651" cType="1" purity="0" nType="-99"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="1" Cut="0.914188027" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="2" Cut="-0.0492760427" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="1.81387305" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.675265491" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.321767241" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="0" Cut="1.48316169" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.533181071" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.316117018" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="0" Cut="1.81387305" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="0.501968563" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.368225753" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="2">
<Node pos="s" depth="0" IVar="1" Cut="0.800595224" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="2" Cut="-0.0769880563" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="0.860988736" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.346653432" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.205494478" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="-0.93877852" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.200354859" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.013370893" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="2" Cut="0.761947215" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="1" Cut="1.7387929" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.130033866" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.300035596" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.0179374646" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="3">
<Node pos="s" depth="0" IVar="0" Cut="0.78620404" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="0" Cut="0.318180054" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="1" Cut="-0.724275351" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.160219088" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.322519094" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="0.251854628" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.144979775" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0945826322" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="2" Cut="0.903877318" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="2.43944287" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.158385903" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.286564201" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.0811098292" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
