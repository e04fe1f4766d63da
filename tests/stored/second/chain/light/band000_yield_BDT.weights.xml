<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Regression"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">3</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="2">
    <Variable VarIndex="0" Expression="log10(image_size_pe)" Label="log10(image_size_pe)" Title="log10(image_size_pe)" Unit="" Internal="log10_image_size_pe_" Type="F" Min="1.90309" Max="4.56257915"/>
    <Variable VarIndex="1" Expression="image_impact_m" Label="image_impact_m" Title="image_impact_m" Unit="" Internal="image_impact_m" Type="F" Min="3.03872776" Max="692.52478"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="1">
    <Class Name="Regression" Index="0"/>
  </Classes>
  <Targets NTrgt="1">
    <Target TargetIndex="0" Expression="yield" Label="yield" Title="yield" Unit="" Internal="yield" Type="F" Min="0" Max="0"/>
  </Targets>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="3" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="0" itree="0">
<Node pos="s" depth="0" IVar="1" Cut="167.454147" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="1" Cut="130.716476" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="2.70687771" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.176728234" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.397587925" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="143.661057" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0768124238" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0727125183" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="1" Cut="250.226181" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="1" Cut="206.74617" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.276938379" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.525844991" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="285.67923" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.750178158" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="1.0527904" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="1" Cut="158.888489" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="0" Cut="2.32363868" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="2.14262414" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0972372442" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0363505967" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="116.02153" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.205560952" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0790514499" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="1" Cut="223.280502" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="2.64896965" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.203037992" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0517612211" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="332.659515" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.357199132" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.675361216" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="2">
<Node pos="s" depth="0" IVar="1" Cut="180.08844" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="0" Cut="2.24659085" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="1.99094903" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.149896502" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.022779936" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="108.205811" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.119838744" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0314983726" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="1" Cut="268.25708" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="2.424371" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.197344452" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.1038431" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="1" Cut="363.119659" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.247762337" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.414860219" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
