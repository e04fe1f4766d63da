<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Classification"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">5</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="2">
    <Variable VarIndex="0" Expression="width_deg_or_0" Label="width_deg_or_0" Title="width_deg_or_0" Unit="" Internal="width_deg_or_0" Type="F" Min="0.0567875095" Max="0.474410951"/>
    <Variable VarIndex="1" Expression="size_pe_or_0" Label="size_pe_or_0" Title="size_pe_or_0" Unit="" Internal="size_pe_or_0" Type="F" Min="193.5" Max="98176.5"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="5" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="1" itree="0">
<Node pos="s" depth="0" IVar="-1" Cut="0" res="-0.346573591" cType="1" purity="0" nType="-99"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="1" Cut="1511.75" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="0" Cut="0.105218858" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="0.0102899326" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.0201176479" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="0.0086296564" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="2">
<Node pos="s" depth="0" IVar="1" Cut="1511.75" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="1" Cut="699.5625" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="1" Cut="486.625" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="0" Cut="0.106591143" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.00934841298" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="-0.0167684089" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.00368439476" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.0101710903" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="0.0143513009" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="3">
<Node pos="s" depth="0" IVar="0" Cut="0.106591143" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="-1" Cut="0" res="0.0171640441" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="1" IVar="0" Cut="0.217104211" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="1" Cut="706.8125" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0176131222" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.00331883249" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.0180081706" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="4">
<Node pos="s" depth="0" IVar="0" Cut="0.106591143" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="-1" Cut="0" res="0.0168513991" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="1" IVar="1" Cut="1511.75" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="-0.0192145426" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.00299947616" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
